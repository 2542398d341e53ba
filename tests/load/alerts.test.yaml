# Each job has one kind of trouble, but for `well`.
rule_files: [../../deploy/alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - {series: 'gridjudge_http_requests_total{job="well", status="422"}', values: 0+60x20}
      - {series: 'gridjudge_http_requests_total{job="buggy", status="500"}', values: 0+1x20}
      - {series: 'gridjudge_http_requests_total{job="full", status="503"}', values: 0+60x20}
      - {series: 'gridjudge_refusals_total{job="full", cause="queue_full"}', values: 0+60x20}
      - {series: 'gridjudge_http_requests_total{job="late", status="503"}', values: 0+60x20}
      - {series: 'gridjudge_refusals_total{job="late", cause="queue_full"}', values: 0+0x20}
      - {series: 'gridjudge_http_request_duration_seconds_bucket{job="slow", route="/candies/solve", le="0.1"}', values: 0+0x20}
      - {series: 'gridjudge_http_request_duration_seconds_bucket{job="slow", route="/candies/solve", le="+Inf"}', values: 0+60x20}
      - {series: 'gridjudge_build_info{job="well"}', values: 1x20}
      - {series: 'gridjudge_build_info{job="down"}', values: 1x5 stale}
    promql_expr_test:
      - expr: count by (alertname, job) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="GridjudgeErrors", job="buggy"}', value: 1}
          - {labels: '{alertname="GridjudgeRefusing", job="full"}', value: 1}
          - {labels: '{alertname="GridjudgeDeadlines", job="late"}', value: 1}
          - {labels: '{alertname="GridjudgeSlow", job="slow"}', value: 1}
          - {labels: '{alertname="GridjudgeDown", job="down"}', value: 1}
