"""Start-up, routes and which screen shows. The only package that knows every feature."""
