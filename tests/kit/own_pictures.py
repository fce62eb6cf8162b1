"""Pictures in a colour that no game uses, so that they can be found wherever they are drawn."""

import pygame

MAGENTA = (255, 0, 255)


def put(path, size=(40, 30), colour=MAGENTA):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    pygame.image.save(picture, path)
    return path


def magenta_in(surface):
    flat = pygame.Surface(surface.size, depth=32)
    flat.blit(surface)
    return pygame.mask.from_threshold(flat, MAGENTA, (30, 30, 30, 255)).count()
