"""Games that people played with a designer's cards, and what the designer is told of them."""
