# The button that leaves each colour scheme
leave_default: Switch to dark mode
leave_slate: Switch to light mode

# The 404 page
not_found: There is no page at this address. {link}
go_home: Go to the home page

# The footer's link to the offline copy
offline: Study offline
