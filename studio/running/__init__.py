"""One run of the program: wires a show to its gear and pages, starts the console, and sees it through."""
