import segno


def data_uri(text: str) -> str:
    return segno.make_qr(text, error="m").svg_data_uri(scale=6, light="#fff")
