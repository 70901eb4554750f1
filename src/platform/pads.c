// Gamepads, which GLFW has polled, and the layouts that make a joystick one.
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/os.h"
#include "core/text.h"
#include "platform/internal.h"

_Static_assert(PAD_LEFT - PAD_A == GLFW_GAMEPAD_BUTTON_DPAD_LEFT &&
                   PAD_AXIS_COUNT == GLFW_GAMEPAD_AXIS_LAST + 1 &&
                   DEVICES_MAX_PADS == GLFW_JOYSTICK_LAST + 1,
               "pads are in GLFW's order");

enum { MAX_FILE_BYTES = 4 << 20, MAX_LINE_BYTES = 1024 /* GLFW's own */, GUID_DIGITS = 32 };

void pads_read(input_devices *devices, double dead_zone) {
    pad_report pads[DEVICES_MAX_PADS] = {0};
    for (int slot = 0; slot < DEVICES_MAX_PADS; slot++) {
        GLFWgamepadstate state;
        pads[slot].mapped = glfwGetGamepadState(slot, &state);
        for (int i = 0; pads[slot].mapped && i < PAD_BUTTON_COUNT; i++) {
            pads[slot].buttons[i] = state.buttons[i] == GLFW_PRESS;
        }
        for (int i = 0; pads[slot].mapped && i < PAD_AXIS_COUNT; i++) {
            pads[slot].axes[i] = state.axes[i];
        }
    }
    devices_report_pads(devices, pads, dead_zone);
}

// SDL has these words in place of a GUID, for whole families of pads. GLFW goes by GUID alone.
static bool is_for_a_family(const char *line) {
    static const char *const families[] = {"xinput,", "hidapi,", "default,"};
    for (int i = 0; i < COUNT_OF(families); i++) {
        if (strncmp(line, families[i], strlen(families[i])) == 0) {
            return true;
        }
    }
    return false;
}

// Checks that there are fields, each like "a:b0". One that binds half an axis, like "+rightx:b2",
// is cut out, as GLFW would drop the whole pad for it.
static bool tidy_fields(char *fields) {
    bool any = false;
    while (*(fields += strspn(fields, ", \t"))) {
        size_t length = strcspn(fields, ",");
        if (!memchr(fields, ':', length)) {
            return false;
        }
        if (fields[0] == '+' || fields[0] == '-') {
            const char *next = fields + length + (fields[length] == ',');
            memmove(fields, next, strlen(next) + 1);
        } else {
            fields += length;
        }
        any = true;
    }
    return any;
}

// GLFW checks little of a line, and tells of a bad one only through glfwGetError.
static bool add_layout(const char *start, size_t length) {
    char line[MAX_LINE_BYTES];
    if (is_for_a_family(start)) {
        return true;
    }
    if (length >= sizeof line || strspn(start, "0123456789abcdefABCDEF") != GUID_DIGITS ||
        start[GUID_DIGITS] != ',') {
        return false;
    }
    text_format(line, sizeof line, "%.*s", (int)length, start);
    char *after_name = strchr(line + GUID_DIGITS + 1, ',');
    glfwGetError(NULL);
    return after_name && tidy_fields(after_name) && glfwUpdateGamepadMappings(line) &&
           glfwGetError(NULL) == GLFW_NO_ERROR;
}

// Returns the number of the first bad line, or 0.
static int add_layouts(const char *text) {
    int first_bad = 0;
    for (int line = 1; *text; line++) {
        text += strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; // joined files have several
        text += strspn(text, " \t");
        size_t length = strcspn(text, "\r\n");
        if (length > 0 && text[0] != '#' && !add_layout(text, length) && !first_bad) {
            first_bad = line;
        }
        text += length;
        text += text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != '\0';
    }
    return first_bad;
}

// GLFW's own list of pads is as old as its release.
void pads_add_layouts(pogo_error *error) {
    os_path path = os_path_join(os_config_folder().text, "gamecontrollerdb.txt");
    size_t size = 0;
    os_file_info info = os_inspect(path.text);
    char *text = info.is_file ? os_read_file(path.text, MAX_FILE_BYTES, &size, error) : NULL;
    if (info.exists && !info.is_file) {
        error_at(error, path.text, 0, "it is not an ordinary file");
    } else if (text && strlen(text) != size) {
        error_at(error, path.text, 0, "it is damaged, or saved as UTF-16 and not as UTF-8");
    } else if (text) {
        int bad_line = add_layouts(text);
        if (bad_line) {
            error_at(error, path.text, bad_line,
                     "expected a pad's GUID of 32 digits, its name and its layout, with commas "
                     "between them. That line is ignored.");
        }
    }
    free(text);
}
