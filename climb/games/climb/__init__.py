"""Three-Card Climb: take one of N cards, then fight a guardian by a public formula."""
