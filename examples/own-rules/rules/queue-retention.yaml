# yaml-language-server: $schema=../../../docs/rule.schema.json
id: queue-retention
summary: Our queues keep a message for a day.
checks:
  - resources: [aws_sqs_queue]
    attribute: message_retention_seconds
    when: {equals: [300]}
    rewrite: {replace: 86400}
    message: The queue drops a message after {value} seconds, which an outage outlasts.
