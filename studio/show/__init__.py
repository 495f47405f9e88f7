"""One running show: the object that podiums, pages, the console and remote control all act on."""
