rule "aws5/policy-attachment-arn" {
  on = [
    "aws_iam_role_policy_attachment", "aws_iam_user_policy_attachment", "aws_iam_group_policy_attachment",
    "aws_iam_policy_attachment",
  ]
  release = "5.26.0"
  at      = ["policy_arn"]
  when    = value != null && value != "" && !matches(value, "^arn:([^:]*:){4}")

  severity = "blocker"
  stage    = "validate"
  title    = "An attached policy must be an ARN"
  message  = "${argument} is \"${value}\", which is not an ARN. Refer to the arn attribute, not the name or id."
  source   = "https://github.com/hashicorp/terraform-provider-aws/issues/34378"
  evidence = "reproduced"

  failing = <<-EOT
    resource "aws_iam_role_policy_attachment" "example" {
      role       = "app"
      policy_arn = "ReadOnlyAccess" # want
    }
  EOT
  passing = <<-EOT
    resource "aws_iam_role_policy_attachment" "example" {
      role       = "app"
      policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
    }
  EOT
}

rule "aws5/policy-document-json-arguments" {
  on      = ["data.aws_iam_policy_document"]
  release = "5.41.0"
  at      = ["source_json", "override_json"]
  when    = value != null && value != "" && schema_has(argument)

  severity = "blocker"
  stage    = "validate"
  title    = "source_json and override_json must be empty"
  message  = "${argument} is in the schema only so that old states can be read, and any value is rejected. Use source_policy_documents or override_policy_documents, which take a list."
  source   = "https://github.com/hashicorp/terraform-provider-aws/blob/v5.41.0/internal/service/iam/policy_document_data_source.go"
  evidence = "source"

  fix {
    when   = argument == "source_json" && !written(self.source_policy_documents)
    rename = "source_policy_documents"
    value  = "compact([EXPR])"
  }
  fix {
    when   = argument == "override_json" && !written(self.override_policy_documents)
    rename = "override_policy_documents"
    value  = "compact([EXPR])"
  }

  failing = <<-EOT
    data "aws_iam_policy_document" "example" {
      source_json = jsonencode({ Statement = [] }) # want
    }
  EOT
  passing = <<-EOT
    data "aws_iam_policy_document" "example" {
      source_policy_documents = [jsonencode({ Statement = [] })]
    }
  EOT
}

rule "aws5/policy-document-json-computed" {
  on       = ["data.aws_iam_policy_document"]
  release  = "5.41.0"
  standing = true
  at       = ["source_json", "override_json"]
  when     = !known(value) && schema_has(argument)

  severity = "risk"
  stage    = "plan"
  title    = "source_json and override_json fail once their value is known"
  message  = "${argument} passes validate, but plan rejects any value except \"\". Use source_policy_documents or override_policy_documents, which take a list."
  source   = "https://github.com/hashicorp/terraform-provider-aws/blob/v5.41.0/internal/service/iam/policy_document_data_source.go"
  evidence = "source"

  fix {
    when   = argument == "source_json" && !written(self.source_policy_documents)
    rename = "source_policy_documents"
    value  = "compact([EXPR])"
  }
  fix {
    when   = argument == "override_json" && !written(self.override_policy_documents)
    rename = "override_policy_documents"
    value  = "compact([EXPR])"
  }

  failing = <<-EOT
    data "aws_iam_policy_document" "base" {}

    data "aws_iam_policy_document" "example" {
      source_json = data.aws_iam_policy_document.base.json # want
    }
  EOT
  passing = <<-EOT
    data "aws_iam_policy_document" "base" {}

    data "aws_iam_policy_document" "example" {
      source_policy_documents = [data.aws_iam_policy_document.base.json]
    }
  EOT
}

rule "aws5/policy-duplicate-keys" {
  on = [
    "aws_iam_policy", "aws_iam_role", "aws_iam_role_policy", "aws_iam_user_policy", "aws_iam_group_policy",
    "aws_ssoadmin_permission_set_inline_policy",
  ]
  release = "5.19.0"
  at      = ["policy", "assume_role_policy", "inline_policy"]
  when    = !calls(value, "jsonencode") && repeats_key(value)

  severity = "blocker"
  stage    = "validate"
  title    = "A policy cannot repeat a JSON key"
  message  = "${argument} repeats a key within one object. Only the last was ever in force, so merging them changes what the policy allows."
  source   = "https://github.com/hashicorp/terraform-provider-aws/issues/33570"
  evidence = "reproduced"

  failing = <<-EOT
    resource "aws_iam_policy" "example" {
      policy = "{\"Version\": \"2008-10-17\", \"Version\": \"2012-10-17\", \"Statement\": []}" # want
    }
  EOT
  passing = <<-EOT
    resource "aws_iam_policy" "example" {
      policy = "{\"Version\": \"2012-10-17\", \"Statement\": []}"
    }
  EOT
}

rule "aws5/policy-attachment-without-principal" {
  on      = ["aws_iam_policy_attachment"]
  release = "5.26.0"
  when    = self.users == null && self.roles == null && self.groups == null

  severity = "blocker"
  stage    = "validate"
  title    = "A policy attachment needs users, roles or groups"
  message  = "Set at least one of users, roles and groups."
  source   = "https://github.com/hashicorp/terraform-provider-aws/blob/v5.26.0/internal/service/iam/policy_attachment.go"
  evidence = "reproduced"

  failing = <<-EOT
    resource "aws_iam_policy_attachment" "example" { # want
      name       = "read"
      policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
    }
  EOT
  passing = <<-EOT
    resource "aws_iam_policy_attachment" "example" {
      name       = "read"
      policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
      roles      = ["app"]
    }
  EOT
}
