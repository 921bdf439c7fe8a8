"""The finder, which says where corners and whole cards are, and the reader, which says what a corner shows."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from rami.vision.labels import CROP_SIZE, FINDER_OUTPUTS, READER_OUTPUTS


def _layer(before: int, after: int, stride: int = 1, size: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, size, stride, size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """Pictures (count, height, width, RGB), whose sides are multiples of 16, to maps of `FINDER_OUTPUTS`."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2), _layer(16, 24, 2), _layer(24, 24))
        self.middle = nn.Sequential(_layer(24, 48, 2), _layer(48, 48), _layer(48, 48))
        self.coarse = nn.Sequential(_layer(48, 64, 2), _layer(64, 64), nn.Conv2d(64, 48, 1))
        self.merge = nn.Sequential(_layer(48, 48), nn.Conv2d(48, 24, 1))
        self.last = _layer(24, 24)
        self.head = nn.Conv2d(24, FINDER_OUTPUTS, 1)
        assert self.head.bias is not None
        # Nearly every place holds nothing, so the first guess says so.
        self.head.bias.data[:2] = -4

    def forward(self, pictures: Tensor) -> Tensor:
        # In logarithms, a shadow or a tint is a sum, which the first layer can take away.
        fine = self.fine(torch.log(pictures.permute(0, 3, 1, 2).float() / 128 + 0.15))
        middle = self.middle(fine)
        middle = self.merge(middle + functional.interpolate(self.coarse(middle), scale_factor=2))
        maps: Tensor = self.head(self.last(fine + functional.interpolate(middle, scale_factor=2)))
        return maps


class Reader(nn.Module):
    """Crops (count, height, width, RGB) to rows of `READER_OUTPUTS`."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            _layer(3, 32, 2, size=5),
            _layer(32, 32),
            _layer(32, 64, 2),
            _layer(64, 64),
            _layer(64, 80, 2),
            nn.Flatten(),
            nn.Linear(80 * CROP_SIZE[0] * CROP_SIZE[1] // 64, 160, bias=False),
            nn.BatchNorm1d(160),
            nn.ReLU(),
            nn.Linear(160, READER_OUTPUTS),
        )

    def forward(self, crops: Tensor) -> Tensor:
        pixels = crops.permute(0, 3, 1, 2).float()
        # The card's paper becomes white and its ink strong, whatever the lamp and the glare.
        middle = pixels[:, :, 8:40, 12:28]
        paper = functional.avg_pool2d(middle, 2).amax((2, 3), keepdim=True) + 4
        spread = (1 - middle / paper).mean((1, 2, 3), keepdim=True) + 0.03
        rows: Tensor = self.layers(((1 - pixels / paper) / spread).clamp(-3, 6))
        return rows
