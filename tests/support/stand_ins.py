"""Loopback stand-ins for what moto lacks: EKS add-ons, GitHub and GitLab."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit


class _Handler(BaseHTTPRequestHandler):
    def __getattr__(self, name):
        if name.startswith("do_"):
            return self._respond
        raise AttributeError(name)

    def _respond(self):
        url, length = urlsplit(self.path), int(self.headers["Content-Length"] or 0)
        sent = json.loads(self.rfile.read(length)) if length else {}
        self.server.seen.append((self.command, self.path, self.headers["Authorization"]))
        queued = self.server.queued
        status, reply, *headers = (
            queued.pop(0)
            if queued
            else self.server.reply(self.command, url.path.split("/")[1:], dict(parse_qsl(url.query)), sent)
        )
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **(headers[0] if headers else {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


class StandIn(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        # Requests so far, and answers to give before the usual ones.
        self.seen, self.queued = [], []


class Addons(StandIn):
    addon = None

    def reply(self, method, path, query, sent):
        finished = {"update": {"id": "u", "status": "Successful"}}
        if sent.get("serviceAccountRoleArn") == "":
            return (
                403,
                {"message": "Cross-account pass role is not allowed."},
                {"x-amzn-errortype": "AccessDeniedException"},
            )
        if "updates" in path:
            return 200, finished
        if path[-1] == "update":
            self.addon |= sent
            return 200, finished
        if method == "POST":
            arn = f"arn:aws:eks:eu-west-1:123456789012:addon/{path[1]}/{sent['addonName']}/id"
            self.addon = sent | {
                "clusterName": path[1],
                "addonArn": arn,
                "addonVersion": "v1.2.3-eksbuild.1",
                "status": "ACTIVE",
                "createdAt": 0,
                "modifiedAt": 0,
            }
        addon, self.addon = self.addon, None if method == "DELETE" else self.addon
        return (
            (200, {"addon": addon})
            if addon
            else (404, {"message": "gone"}, {"x-amzn-errortype": "ResourceNotFoundException"})
        )


class Forge(StandIn):
    """Lists one request a page, and ignores filters, so that a client has to page."""

    def __init__(self):
        super().__init__()
        self.requests = []

    def reply(self, method, path, query, sent):
        if method == "POST":
            self.requests.append(self.created(sent, len(self.requests) + 1))
            return 201, self.requests[-1]
        if method != "GET":
            self.requests[int(path[-1]) - 1] |= sent | (
                {"state": "closed"} if sent.get("state_event") == "close" else {}
            )
            return 200, {}
        if "page" not in query:
            return 200, {"default_branch": "main"}
        page = int(query["page"])
        return 200, self.requests[page - 1 : page], self.next_page(page + 1) if page < len(self.requests) else {}


class GitHub(Forge):
    def settings(self, token):
        return {"GITHUB_API_URL": self.url, "GITHUB_REPOSITORY": "org/repo", "GITHUB_TOKEN": token}

    def created(self, sent, number):
        return sent | {
            "number": number,
            "state": "open",
            "html_url": f"{self.url}/{number}",
            "head": {"ref": sent["head"]},
            "base": {"ref": sent.get("base")},
            "branch": sent["head"],
        }

    def next_page(self, page):
        return {"Link": f'<{self.url}/?page={page}>; rel="next"'}


class GitLab(Forge):
    def settings(self, token):
        return {"CI_API_V4_URL": f"{self.url}/api/v4", "CI_PROJECT_ID": "7", "GITLAB_TOKEN": token}

    def created(self, sent, number):
        return sent | {
            "iid": number,
            "state": "opened",
            "web_url": f"{self.url}/{number}",
            "branch": sent["source_branch"],
        }

    def next_page(self, page):
        return {"X-Next-Page": str(page)}
