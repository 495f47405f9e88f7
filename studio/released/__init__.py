"""Keeps old names working for programs written against an earlier release. The product itself uses none."""
