// `pogolab classes`: the loader's table of entity classes, as Markdown for the guide or as FGD for
// the editor. The shipped copies of both are this command's output.
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "level/classes.h"

static void print_fgd_key(const key_info *key) {
    static const char *const types[] = {
        [KEY_TEXT] = "string",   [KEY_NAME] = "target_source", [KEY_LINK] = "target_destination",
        [KEY_NUMBER] = "float",  [KEY_VECTOR] = "string",      [KEY_SIZE] = "string",
        [KEY_RANGE] = "string",  [KEY_COLOUR] = "color255",    [KEY_FLAG] = "choices",
        [KEY_CHOICE] = "choices"};
    const char *quote = key->type == KEY_FLAG ? "" : "\"";
    printf("    %s(%s) : \"%s\"", key->name, types[key->type], key->help);
    if (key->initial[0]) {
        printf(" : %s%s%s", quote, key->initial, quote);
    }
    if (key->type == KEY_FLAG) {
        printf(" =\n    [\n        0 : \"No\"\n        1 : \"Yes\"\n    ]");
    } else if (key->type == KEY_CHOICE) {
        printf(" =\n    [\n");
        for (int i = 0; key->choices[i]; i++) {
            printf("        \"%s\" : \"%s\"\n", key->choices[i], key->choices[i]);
        }
        printf("    ]");
    }
    printf("\n");
}

static void print_fgd_shape(const char *shape, const key_info *size) {
    printf("{ \"path\": \"editor/%s.obj\", \"scale\": [ %s, \"%s\" ] }", shape, size->name,
           size->initial);
}

// An editor's box has one size for a whole class, but it scales a model by a key. Each shape has a
// model one unit wide, and the last of a list is for a key that is not set.
static void print_fgd_model(const class_info *info) {
    const key_info *shape = NULL;
    const key_info *size = NULL;
    for (const key_info *key = info->keys; key->name; key++) {
        shape = strcmp(key->name, "shape") == 0 ? key : shape;
        size = key->type == KEY_SIZE ? key : size;
    }
    if (!shape || !size) {
        return;
    }
    printf("\n    model({{\n");
    for (int i = 0; shape->choices[i]; i++) {
        printf("        %s == \"%s\" -> ", shape->name, shape->choices[i]);
        print_fgd_shape(shape->choices[i], size);
        printf(",\n");
    }
    printf("        ");
    print_fgd_shape(shape->initial, size);
    printf("\n    }})");
}

static void print_fgd_class(const class_info *info) {
    printf("\n@%sClass", info->form == FORM_POINT ? "Point" : "Solid");
    if (info->form == FORM_POINT) {
        printf(" size(%g %g %g, %g %g %g)", info->box.min.x, info->box.min.y, info->box.min.z,
               info->box.max.x, info->box.max.y, info->box.max.z);
    }
    if (!v3_is_zero(info->colour)) {
        printf(" color(%g %g %g)", info->colour.x, info->colour.y, info->colour.z);
    }
    print_fgd_model(info);
    printf(" = %s : \"%s\"\n[\n", info->name, info->help);
    for (const key_info *key = info->keys; key->name; key++) {
        if (strcmp(key->name, "origin") != 0) { // the editor keeps that itself
            print_fgd_key(key);
        }
    }
    printf("]\n");
}

static void print_markdown_class(const class_info *info) {
    static const char *const forms[] = {[FORM_POINT] = "point",
                                        [FORM_SOLID] = "solid brushes",
                                        [FORM_DRAWN] = "brushes",
                                        [FORM_VOLUME] = "volume"};
    printf("| **`%s`** | | %s | %s |\n", info->name, forms[info->form], info->help);
    for (const key_info *key = info->keys; key->name; key++) {
        printf("| | `%s` | %s | %s", key->name, key->initial, key->help);
        for (int i = 0; key->choices && key->choices[i]; i++) {
            printf("%s%s", i ? ", " : " (", key->choices[i]);
        }
        if (key->choices) {
            printf(")");
        } else if ((key->type == KEY_NUMBER || key->type == KEY_SIZE) && key->lowest >= 0) {
            printf(" (%.10g to %.10g)", key->lowest, key->highest);
        }
        printf(" |\n");
    }
}

static cli_status list_classes(const cli_arguments *arguments, pogo_error *error) {
    (void)error;
    bool fgd = cli_flag(arguments, "fgd");
    printf(fgd ? "// Pogo Crypt's entities. `pogolab classes --fgd` prints this file.\n"
               : "| Class | Key | Form or default | Meaning |\n|---|---|---|---|\n");
    for (int i = 0; i < CLASS_COUNT; i++) {
        (fgd ? print_fgd_class : print_markdown_class)(&class_table[i]);
    }
    return CLI_OK;
}

const cli_command classes_command = {
    .name = "classes",
    .operands = "",
    .summary = "List the entity classes and keys that a level may use",
    .options = {{"fgd", NULL, "print them as entity definitions for TrenchBroom"}},
    .examples = "  pogolab classes --fgd > pogocrypt.fgd\n",
    .run = list_classes,
};
