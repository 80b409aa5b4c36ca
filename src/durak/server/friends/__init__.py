"""People who know each other: friends, challenges and clubs. docs/friends.md explains them."""
