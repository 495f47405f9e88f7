"""Adapters for the console's released names. studio/released/homes.txt leads to them."""
