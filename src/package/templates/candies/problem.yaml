name: Two Candies
keywords: bfs simulation
limits:
  memory: 512
