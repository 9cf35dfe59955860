# See docs/deploy.md. Rooms need a single instance.
services:
  - type: web
    name: noughts-relay
    runtime: docker
    dockerfilePath: ./Dockerfile
    plan: free
    numInstances: 1
    healthCheckPath: /healthz
    envVars:
      - key: NOUGHTS_ADDRESS_HEADER
        value: X-Forwarded-For
      - key: NOUGHTS_METRICS_TOKEN
        generateValue: true
