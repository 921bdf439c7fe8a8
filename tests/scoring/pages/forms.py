"""Reading a page's form as a browser would send it."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms = []
        self.select = self.textarea = None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "form":
            self.forms.append({})
        elif tag == "select":
            self.select = name
        elif tag == "textarea":
            self.textarea = name
        elif tag == "option" and self.select and ("selected" in attrs or self.select not in self.forms[-1]):
            self.forms[-1][self.select] = attrs["value"]
        elif tag == "input" and attrs.get("type") != "checkbox":
            self.forms[-1][name] = attrs.get("value", "")
        elif tag == "input" and "checked" in attrs:
            self.forms[-1][name] = "on"

    def handle_data(self, data):
        if self.textarea:
            self.forms[-1][self.textarea] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.select = self.textarea = None


def form_with(field, response):
    """The values of the page's form that has this field."""
    parser = _Forms()
    parser.feed(response.text)
    form = next(form for form in parser.forms if field in form)
    return {name: value.replace("\n", "\r\n") for name, value in form.items()}
