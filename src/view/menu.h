// Menu logic for keys, a pad and a pointer alike. A screen lists its items afresh on every update,
// between menu_begin and menu_end, and learns from each call what the player did to that item. The
// list is then there to be drawn. Positions are in the canvas's units. A zeroed menu is ready.
#ifndef VIEW_MENU_H
#define VIEW_MENU_H

#include "view/input/devices.h"

enum { MENU_MAX_ITEMS = 1024 };

typedef struct {
    double x, y, width, height;
} menu_box;

// What the player asks of a menu, whatever the device.
typedef struct {
    int right, down; // -1, 0 or 1
    int tab;         // -1 for the previous page, 1 for the next
    bool accept, cancel, clear;
    bool moved, click, held; // the pointer and its button
    double x, y, scroll;
} menu_input;

// Repeats a direction that is held.
typedef struct {
    int control;
    double wait;
} menu_repeat;

// `width` and `height` are the window's, in units. With `beside_play` the keys and the stick that
// steer the rider are left to it.
menu_input menu_read(menu_repeat *repeat, const input_devices *devices, double seconds,
                     double width, double height, bool beside_play);

typedef enum {
    ITEM_BUTTON,
    ITEM_ROW,    // a button in a list
    ITEM_CELL,   // a small button within a row
    ITEM_TOGGLE, // on when `fraction` is 1
    ITEM_CHOICE, // left and right step through its values
    ITEM_SLIDER, // the same, and the pointer can drag it
    ITEM_TAB,    // the page shown when `fraction` is 1
    ITEM_PLAIN,  // the screen draws it
    ITEM_SCRUB,  // a slider as wide as its box, which the screen draws
} menu_item_kind;

typedef struct {
    menu_item_kind kind;
    menu_box box;
    char label[96], value[48];
    double fraction;
    int tag;      // for the screen's own use
    bool in_list; // set by menu_add
} menu_item;

typedef struct {
    bool focused, chosen;
    int step; // -1 or 1 when a toggle, choice or slider is stepped
    bool dragged;
    double fraction; // where a slider is dragged to
} menu_result;

typedef enum { MENU_QUIET, MENU_MOVED, MENU_CHOSE } menu_feedback;

// What a screen keeps while another is open over it.
typedef struct {
    int focus;
    double scroll;
} menu_place;

typedef struct {
    menu_item items[MENU_MAX_ITEMS];
    int count;
    menu_place place;
    int revealed; // the focus, plus 1, when the list was last scrolled to show it
    int dragging; // the slider, plus 1, that the pointer holds
    menu_input input;
    menu_box list;      // the window onto the items that scroll
    double list_height; // of all of them
    bool in_list;
    menu_feedback feedback; // for a sound
} menu_state;

// Shows a new set of items from the next update on.
void menu_reset(menu_state *menu, menu_place place);

void menu_begin(menu_state *menu, menu_input input);
void menu_end(menu_state *menu);

// The items between these two scroll within `box`, and their y is measured from its top.
void menu_begin_list(menu_state *menu, menu_box box);
void menu_end_list(menu_state *menu);

// `item.label` and `item.value` are filled from the last two, cut to fit. Both may be NULL.
menu_result menu_add(menu_state *menu, menu_item item, const char *label, const char *value);
bool menu_button(menu_state *menu, menu_box box, const char *label);

// Where a slider's groove, or a choice's value and arrows, lie within the item.
menu_box menu_control_box(const menu_item *item);

#endif
