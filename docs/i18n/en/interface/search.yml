search: Search
clear: Clear
results: Search results
start: Type a topic, a function, a week or an error message
loading: Loading the index…
failed: Search could not load. Check your connection, then press Enter to try again.
none: Nothing matches. Try fewer words, or other ones.
one: 1 result
many: "{n} results"
best: The best {shown} of {n} results
