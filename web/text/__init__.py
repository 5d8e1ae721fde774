"""Events and creatures in words. No DOM."""
