"""The list of saved duels, their import and export, and links from the other player."""
