"""The site's build. Only mkdocs_hooks.py, serving.py and labs.py know about MkDocs."""
