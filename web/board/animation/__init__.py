"""Animating events on a scene. All but `animation` is imported on demand."""
