"""The Share dialog, its links and its QR code."""
