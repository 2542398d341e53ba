# Build and push the image, name it below, and make the token's secret. Then: kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gridjudge
  labels:
    app.kubernetes.io/name: gridjudge
spec:
  # No `replicas`: the autoscaler owns that number.
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: gridjudge
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gridjudge
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: gridjudge
          image: gridjudge:0.4.0
          ports:
            - name: http
              containerPort: 8080
          env:
            # Time for every node to learn that the pod is going.
            - name: GRIDJUDGE_DRAIN_DELAY
              value: "5"
            # The delay, then the longest wait for a worker and the longest work.
            - name: GRIDJUDGE_SHUTDOWN_TIMEOUT
              value: "13"
            - name: GRIDJUDGE_LOG_FORMAT
              value: json
            # The pods do not start without it: kubectl create secret generic gridjudge --from-literal=token=...
            - name: GRIDJUDGE_TOKEN
              valueFrom:
                secretKeyRef:
                  name: gridjudge
                  key: token
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 3
            failureThreshold: 6
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
            # The CPU limit also sets the number of workers. Socket buffers count towards the memory limit.
            limits:
              cpu: "2"
              memory: 512Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: gridjudge
  labels:
    app.kubernetes.io/name: gridjudge
spec:
  selector:
    app.kubernetes.io/name: gridjudge
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gridjudge
  labels:
    app.kubernetes.io/name: gridjudge
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: gridjudge
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 80
