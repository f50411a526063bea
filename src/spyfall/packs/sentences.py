"""The wording of each problem with a pack: the cause, then what to do."""

AT_LINE = {"es": "Línea {line}: {text}", "en": "Line {line}: {text}"}

SENTENCES = {
    # Refusals
    "too_big": {
        "es": "El paquete pasa de {limit} MB. Divídelo o quita lo que no sean lugares.",
        "en": "The pack is over {limit} MB. Split it, or remove what is not locations.",
    },
    "too_big_unpacked": {
        "es": "La hoja de cálculo pasa de {limit} MB al descomprimirla. Copia los lugares a una nueva.",
        "en": "The spreadsheet is over {limit} MB once unpacked. Copy the locations to a new one.",
    },
    "too_many_values": {
        "es": "Hay demasiadas líneas, celdas o valores. Deja solo los lugares y sus papeles.",
        "en": "There are too many lines, cells or values. Keep only the locations and their roles.",
    },
    "too_many_locations": {
        "es": "Hay más de {limit} lugares. Repártelos en varios paquetes.",
        "en": "There are more than {limit} locations. Split them into several packs.",
    },
    "too_many_roles": {
        "es": "«{detail}» tiene más de {limit} papeles. Quita algunos.",
        "en": "“{detail}” has more than {limit} roles. Remove some.",
    },
    "too_much_knowledge": {
        "es": "«{detail}» tiene una lista de más de {limit} pistas para los bots. Acórtala.",
        "en": "“{detail}” has a list of more than {limit} hints for bots. Shorten it.",
    },
    "too_long": {
        "es": "«{detail}» pasa de {limit} caracteres. Acórtalo.",
        "en": "“{detail}” is over {limit} characters long. Shorten it.",
    },
    "too_many_aliases": {
        "es": "Hay más de {limit} alias de YAML. Escribe las listas completas.",
        "en": "There are more than {limit} YAML aliases. Write the lists out.",
    },
    "too_deep": {
        "es": "Hay más de {limit} niveles anidados. Usa una lista de lugares con sus papeles.",
        "en": "The nesting is over {limit} levels deep. Use a list of locations with their roles.",
    },
    "no_locations": {
        "es": "No hay ningún lugar. Escribe uno por línea, por ejemplo «Faro: Farera, Náufrago».",
        "en": "No locations were found. Write one a line, such as “Lighthouse: Keeper, Castaway”.",
    },
    "no_names": {
        "es": "Ningún lugar tiene nombre. Escríbelo como un solo texto, con la clave «nombre».",
        "en": "No location has a name. Write it as a single text, under the key “name”.",
    },
    "unknown_format": {
        "es": "Este tipo de archivo no se puede leer. Guárdalo como xlsx, ods, CSV, JSON, YAML o texto.",
        "en": "This kind of file cannot be read. Save it as xlsx, ods, CSV, JSON, YAML or text.",
    },
    "old_spreadsheet": {
        "es": "Es un archivo antiguo de Office, o tiene contraseña. Guárdalo como xlsx sin contraseña.",
        "en": "This is an old Office file, or it has a password. Save it as xlsx with no password.",
    },
    "damaged": {
        "es": "El archivo está dañado o incompleto. Guárdalo otra vez.",
        "en": "The file is damaged or incomplete. Save it again.",
    },
    "newer_format": {
        "es": "El paquete es de una versión más nueva (formato {detail}). Actualiza el juego.",
        "en": "The pack comes from a newer version (format {detail}). Update the game.",
    },
    "bad_encoding": {
        "es": "Hay un carácter dañado o en otra codificación. Corrígelo y guarda como UTF-8.",
        "en": "A character is damaged or in another encoding. Correct it and save as UTF-8.",
    },
    "bad_json": {
        "es": "El JSON se rompe en «{detail}». Revisa comas, comillas y corchetes ahí y justo antes.",
        "en": "The JSON breaks at “{detail}”. Check the commas, quotes and brackets there and just before.",
    },
    "bad_yaml": {
        "es": "El YAML se rompe en «{detail}». Revisa sangría, comillas y corchetes ahí y justo antes.",
        "en": "The YAML breaks at “{detail}”. Check the indents, quotes and brackets there and just before.",
    },
    "bad_quotes": {
        "es": "Unas comillas no se cierran donde acaba la celda. Ciérralas o quítalas.",
        "en": "A quote is not closed at the end of its cell. Close it or remove it.",
    },
    "cell_error": {
        "es": "Una celda tiene una fórmula sin resultado ({detail}). Escribe el texto en su lugar.",
        "en": "A cell has a formula with no result ({detail}). Type the text instead.",
    },
    "no_location_column": {
        "es": "Ninguna columna da el lugar. Añade una con el título «Lugar».",
        "en": "No column gives the location. Add one headed “Location”.",
    },
    "role_without_location": {
        "es": "El papel «{detail}» no tiene lugar. Escribe antes el nombre del lugar.",
        "en": "The role “{detail}” has no location. Put the location's name before it.",
    },
    "none_enabled": {
        "es": "No hay ningún lugar activado. Activa al menos uno.",
        "en": "No location is switched on. Switch on at least one.",
    },
    # Warnings
    "guessed_encoding": {
        "es": "El archivo no es UTF-8 y se leyó como {detail}. Si ves letras raras, guárdalo como UTF-8.",
        "en": "The file is not UTF-8 and was read as {detail}. If letters look wrong, save it as UTF-8.",
    },
    "garbled_accents": {
        "es": "«{detail}» parece tener los acentos estropeados. Corrígelos, o importa el archivo original.",
        "en": "The accents of “{detail}” look garbled. Correct them, or import the original file.",
    },
    "characters_removed": {
        "es": "Se quitaron caracteres de control de «{detail}». Comprueba que se lee bien.",
        "en": "Control characters were removed from “{detail}”. Check that it reads well.",
    },
    "title_skipped": {
        "es": "«{detail}» parece un título y se omitió. Si es un lugar, ponlo más abajo, con los demás.",
        "en": "“{detail}” looks like a title and was left out. "
        "If it is a location, move it down among the rest.",
    },
    "may_be_title": {
        "es": "«{detail}» se leyó como un lugar sin papeles. Si es un título, bórralo.",
        "en": "“{detail}” was read as a location with no roles. If it is a title, delete it.",
    },
    "may_be_swapped": {
        "es": "«{detail}» se leyó como un lugar. Si es un papel, titula las columnas «Rol» y «Lugar».",
        "en": "“{detail}” was read as a location. If it is a role, head the columns “Role” and “Location”.",
    },
    "brackets_split": {
        "es": "Los paréntesis de «{detail}» y del resto se leyeron como papeles. Comprueba que lo son.",
        "en": "The brackets of “{detail}” and the rest were read as roles. Check that they are.",
    },
    "may_be_header": {
        "es": "«{detail}» se leyó como un lugar. Si es un encabezado, titula las columnas «Lugar» y «Rol».",
        "en": "“{detail}” was read as a location. If it is a header, head the columns “Location” and “Role”.",
    },
    "may_be_sideways": {
        "es": "La fila se leyó como el lugar «{detail}» y sus papeles. Si cada columna es un lugar, "
        "añade delante otra con «Lugar» y, debajo, «Rol».",
        "en": "The row was read as the location “{detail}” and its roles. If each column is a location, "
        "add one before them with “Location” and, below it, “Role”.",
    },
    "may_be_roles": {
        "es": "«{detail}» se leyó como un lugar. Si es un papel, pon cada papel en su línea, tras un guion.",
        "en": "“{detail}” was read as a location. If it is a role, put each on its own line, after a dash.",
    },
    "role_is_spy": {
        "es": "Quien reciba el papel «{detail}» no será el Espía, que se sortea aparte. Mejor quítalo.",
        "en": "Whoever gets the role “{detail}” will not be the Spy, who is drawn apart. Better remove it.",
    },
    "may_be_notes": {
        "es": "«{detail}» y el resto de su columna se leyeron como papeles. "
        "Si son notas, titula las columnas «Lugar», «Rol» y «Notas».",
        "en": "“{detail}” and the rest of its column were read as roles. "
        "If they are notes, head the columns “Location”, “Role” and “Notes”.",
    },
    "names_alike": {
        "es": "«{detail}» se parece mucho a otro lugar y se leyó aparte. Si es el mismo, escríbelos igual.",
        "en": "“{detail}” is very like another location but was read apart. "
        "If they are one, spell them the same.",
    },
    "column_skipped": {
        "es": "Se omitió la columna «{detail}». Si son papeles, ponle el título «Rol».",
        "en": "The column “{detail}” was left out. If it holds roles, head it “Role”.",
    },
    "sheet_skipped": {
        "es": "Se omitió la hoja «{detail}». Para leerla, debe estar visible y tener una columna «Lugar».",
        "en": "The sheet “{detail}” was left out. "
        "To be read, it must be visible and have a “Location” column.",
    },
    "part_skipped": {
        "es": "Se omitió «{detail}»: no parece un lugar ni un papel. Si lo es, escríbelo como los demás.",
        "en": "“{detail}” was left out: it does not look like a location or a role. "
        "If it is, write it like the rest.",
    },
    "unnamed_skipped": {
        "es": "Se omitió un lugar sin nombre. Ponle uno para jugarlo.",
        "en": "A location with no name was left out. Name it to play it.",
    },
    "all_spies_skipped": {
        "es": "Se omitió «{detail}»: aquí no hay rondas en las que todos son espías. "
        "Añádelo como lugar si quieres.",
        "en": "“{detail}” was left out: there are no all-spies rounds here. "
        "Add it as a location if you want it.",
    },
    "selection_unknown": {
        "es": "La selección incluye lugares que no están en el archivo ({detail}). Añádelos si los quieres.",
        "en": "The selection has locations that are not in the file ({detail}). Add them if you want them.",
    },
    "picture_skipped": {
        "es": "Se omitió la imagen de «{detail}». Usa un solo emoji.",
        "en": "The picture of “{detail}” was left out. Use a single emoji.",
    },
    "translation_skipped": {
        "es": "Se omitieron los papeles en inglés de «{detail}». Escribe uno por cada papel.",
        "en": "The English roles of “{detail}” were left out. Give one for each role.",
    },
    "location_repeated": {
        "es": "«{detail}» está repetido y se unió al primero. Si son dos lugares, cambia un nombre.",
        "en": "“{detail}” is repeated and was joined to the first. If they are two locations, rename one.",
    },
    "row_joined": {
        "es": "La fila no tiene lugar y sus papeles se añadieron a «{detail}». "
        "Si es otro lugar, ponle nombre.",
        "en": "The row has no location, so its roles went to “{detail}”. If it is another location, name it.",
    },
    "cells_split": {
        "es": "Las celdas con comas se leyeron como varios papeles. Si son uno, añade una columna «Rol 2».",
        "en": "Cells with commas were read as several roles. If each is one role, add a “Role 2” column.",
    },
    "packs_joined": {
        "es": "El archivo tiene varios paquetes y se unieron en uno. Desactiva los lugares que no quieras.",
        "en": "The file has several packs, which were joined into one. "
        "Switch off the locations you do not want.",
    },
    "read_as_one_name": {
        "es": "«{detail}» se leyó como un solo nombre. "
        "Si incluye papeles, sepáralos como en las demás líneas.",
        "en": "“{detail}” was read as one name. If it includes roles, separate them as on the other lines.",
    },
    "read_as_one_location": {
        "es": "La línea se leyó como el lugar «{detail}» y sus papeles. Si son lugares, pon uno por línea.",
        "en": "The line was read as the location “{detail}” and its roles. "
        "If they are locations, put one a line.",
    },
    "more_warnings": {
        "es": "Hay {detail} avisos más. Corrige estos para verlos.",
        "en": "There are {detail} more warnings. Fix these to see them.",
    },
    "missing_glyphs": {
        "es": "La letra de las cartas no tiene algún carácter de «{detail}», que sale como «?». Cámbialo.",
        "en": "The cards' font lacks a character of “{detail}”, which prints as “?”. Change it.",
    },
    "too_few_to_play": {
        "es": "Para jugar hacen falta al menos {limit} lugares. Añade o activa más.",
        "en": "A game needs at least {limit} locations. Add or switch on more.",
    },
}
