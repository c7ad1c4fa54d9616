# Saving the course for offline use, in Getting started
title: Offline copy
offer_save: The whole course in English, with search and Python, takes {size} MB on this device.
offer_add: "Saved so far: {languages}. Adding English takes {size} MB more on this device."
offer_resume: The copy is not complete, so it cannot be used offline yet. {size} MB remain.
transfer: The download is about {packed} MB if the server compresses it, and {size} MB if not.
save: Save for offline use ({size} MB)
add: Add English ({size} MB)
resume: Continue saving ({size} MB)
saving: Saving. Keep this page open until it is done.
amount: "{loaded} of {size} MB"
stop: Stop
saved: "Saved for offline use: {languages} ({size} MB). Open this site as usual, with or without a network."
kept: This browser has agreed not to erase the copy by itself.
not_kept: This browser may erase the copy if space runs low or you stay away for long. Before you go offline, check here that it is still saved.
remove: Remove the offline copy
removing: Removing the copy…
retry: Try again

# What has just happened
removed: The copy is removed. Your code, answers and files are still here.
stopped: Saving has stopped. What has arrived is kept.
lost: The connection was lost before saving was done. What has arrived is kept, so the next try goes on from there.
full: There is not enough room, so this was not saved. Free some space on the device and try again. A private window has very little.
mismatch: A file from the server was not the expected one, so saving has stopped. The site may be in the middle of an update. Try again in a few minutes.
unreachable: The site cannot be reached. Saving needs a connection.
gone: This address does not offer an offline copy.
preview: A live preview (mkdocs serve) cannot be saved, so that it always shows your latest edit. The published site and the offline archive can.
unsupported: The course cannot be saved here. That needs an address that begins with https:// or is localhost, and a current browser that lets sites store data. A private window may not.

# At the foot of any page
notice_updated: A new version of the course is ready.
notice_full: There is no room to save the course's new version. Free some space, or remove the copy to read online.
notice_mismatch: The course's new version could not be saved yet. To read it now, remove the copy.
notice_gone: The course is no longer at this address. You are reading your saved copy.
reload: Reload
dismiss: Close

# In place of a page that is not saved
absent_title: Not available offline
absent: The site cannot be reached, and this page or file is not in your offline copy. Each language is saved by itself, and the books are not included.
absent_saved: "Saved on this device: {links}"
back: Go back
