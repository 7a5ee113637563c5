# The benchmark plans this once, and copies the three resources out.

provider "aws" {
  region = "cn-north-1"
}

resource "aws_iam_role" "app" {
  name = "app-SERIAL"

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { Service = "ec2.amazonaws.com.cn" }
      Condition = { StringEquals = { "sts:ExternalId" = "SERIAL" } }
    }]
  })
}

resource "aws_iam_policy" "app" {
  name = "app-SERIAL"

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        Sid      = "ReadSERIAL"
        Effect   = "Allow"
        Action   = ["s3:GetObject", "s3:ListBucket"]
        Resource = ["arn:aws-cn:s3:::data-SERIAL", "arn:aws-cn:s3:::data-SERIAL/*"]
      },
      {
        Sid      = "WorkSERIAL"
        Effect   = "Allow"
        Action   = ["sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"]
        Resource = "arn:aws-cn:sqs:cn-north-1:123456789012:jobs-SERIAL"
      },
      {
        Sid      = "LogSERIAL"
        Effect   = "Allow"
        Action   = ["logs:CreateLogStream", "logs:PutLogEvents"]
        Resource = "arn:aws-cn:logs:cn-north-1:123456789012:log-group:app-SERIAL:*"
      },
      {
        Effect    = "Allow"
        Action    = "iam:PassRole"
        Resource  = "arn:aws-cn:iam::123456789012:role/app-SERIAL"
        Condition = { StringEquals = { "iam:PassedToService" = ["ec2.amazonaws.com", "ec2.amazonaws.com.cn"] } }
      },
    ]
  })
}

resource "aws_iam_role_policy_attachment" "app" {
  role       = "app-SERIAL"
  policy_arn = "arn:aws-cn:iam::aws:policy/ReadOnlyAccess"
}
