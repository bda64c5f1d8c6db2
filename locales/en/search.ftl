### The searches, and each of their steps.
