# Prometheus alert rules. Name this file under `rule_files`.
groups:
  - name: gridjudge
    rules:
      # A scrape that fails leaves no series of the service, whatever its job is called. So does a job with no pods.
      - alert: GridjudgeDown
        expr: |
          count by (job) (max_over_time(gridjudge_build_info[1d])) unless count by (job) (gridjudge_build_info)
            or absent(max_over_time(gridjudge_build_info[1d]))
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No replica of the service answers its scrapes.

      - alert: GridjudgeErrors
        expr: sum by (job) (increase(gridjudge_http_requests_total{status="500"}[5m])) > 0
        labels:
          severity: critical
        annotations:
          summary: The service hit a bug. Its log has the request's id and the panic.

      # These routes are answered at once, so 50 ms means that the server is starved.
      - alert: GridjudgeSlow
        expr: |
          histogram_quantile(0.99, sum by (job, le) (
            rate(gridjudge_http_request_duration_seconds_bucket{route=~"/[^/]+/(solve|judge|hint)"}[5m])
          )) > 0.05
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: One in a hundred solves, verdicts and hints takes over 50 ms.

      - alert: GridjudgeRefusing
        expr: sum by (job, cause) (rate(gridjudge_refusals_total[5m])) > 0.01
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Requests are turned away at the limit on {{ $labels.cause }}. Add a replica, or raise that limit.

      - alert: GridjudgeDeadlines
        expr: |
          sum by (job) (rate(gridjudge_http_requests_total{status="503", route!="/readyz"}[5m]))
            - sum by (job) (rate(gridjudge_refusals_total[5m])) > 0.01
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Requests keep passing their deadline.
