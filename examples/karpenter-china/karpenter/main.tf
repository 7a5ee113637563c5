variable "cluster_name" {
  type = string
}

data "aws_partition" "current" {}

resource "aws_iam_role" "node" {
  name = "${var.cluster_name}-node"

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { Service = "ec2.${data.aws_partition.current.dns_suffix}" }
    }]
  })
}

data "aws_iam_policy_document" "controller" {
  statement {
    sid       = "StartNodes"
    actions   = ["ec2:CreateFleet", "ec2:RunInstances"]
    resources = ["*"]
  }

  statement {
    sid       = "GiveNodesTheirRole"
    actions   = ["iam:PassRole"]
    resources = [aws_iam_role.node.arn]

    condition {
      test     = "StringEquals"
      variable = "iam:PassedToService"
      values   = ["ec2.amazonaws.com"]
    }
  }
}

resource "aws_iam_policy" "controller" {
  name   = "${var.cluster_name}-karpenter"
  policy = data.aws_iam_policy_document.controller.json
}

output "controller_policy" {
  value = aws_iam_policy.controller.policy
}
