"""A folder for each part of the product, and `support` for what they share."""
