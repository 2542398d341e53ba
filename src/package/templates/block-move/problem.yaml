name: Block Move
keywords: bfs
limits:
  memory: 512
