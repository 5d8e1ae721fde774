"""What is so, and what would happen. The page, the lessons and the computer all ask here."""
