# One role with a path, and both ways to get it wrong: the access entry needs the path, and aws-auth must not have it.

provider "aws" {
  region = "eu-west-1"
}

provider "kubernetes" {}

data "aws_caller_identity" "current" {}

resource "aws_iam_role" "node" {
  name = "worker"
  path = "/cluster/"

  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

resource "aws_eks_access_entry" "node" {
  cluster_name  = "demo"
  type          = "EC2_LINUX"
  principal_arn = "arn:aws:iam::${data.aws_caller_identity.current.account_id}:role/${aws_iam_role.node.name}"
}

resource "kubernetes_config_map_v1_data" "aws_auth" {
  metadata {
    name      = "aws-auth"
    namespace = "kube-system"
  }

  data = {
    mapRoles = yamlencode([{
      rolearn  = aws_iam_role.node.arn
      username = "system:node:{{EC2PrivateDNSName}}"
      groups   = ["system:bootstrappers", "system:nodes"]
    }])
  }
}
