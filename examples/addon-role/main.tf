# Apply this, then plan with -var=use_role=false. The provider would send "" as the role, and EKS rejects that.

variable "use_role" {
  default = true
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_eks_addon" "cni" {
  cluster_name             = "demo"
  addon_name               = "vpc-cni"
  service_account_role_arn = var.use_role ? "arn:aws:iam::123456789012:role/cni" : null
}
