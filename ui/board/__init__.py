"""What all boards share: the model's base, the scene's, the view, and the area around them."""
