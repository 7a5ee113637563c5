"""Shows that the second plan differs from the first in the fixes, and in what follows from them."""
