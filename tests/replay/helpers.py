from chessrate import history


def table(*rows, header="white,black,result"):
    return "\n".join([header, *rows, ""]).encode()


def ratings(files, **options):
    return {player.name: player.rating for player in history(files, **options).players}


def notes(files, **options):
    return " ".join(history(files, **options).notes)
