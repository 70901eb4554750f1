// What the window asks of the page, through library.js, and its two halves of each other.
#ifndef PLATFORM_WEB_PAGE_H
#define PLATFORM_WEB_PAGE_H

#include "view/input/devices.h"

// A browser grants the pointer and the screen only just after a key or a click, so the page keeps
// the wishes and asks when it can.
void page_wish(const char *title, bool capture_mouse, bool raw_mouse, bool fullscreen);

// Whether the browser has, since the last call, taken the pointer back or left fullscreen, as it
// does at Esc without telling of the key.
bool page_took_pointer(void);
bool page_left_fullscreen(void);

// Gives the canvas as many pixels as it covers.
void page_fit_canvas(int *width, int *height);

// The path of the next dropped file, for the caller to free, or NULL.
char *page_take_dropped(void);

void page_frame_shown(void);
void page_end(int exit_status);

void input_listen(input_devices *devices);
void input_read_pads(input_devices *devices, double dead_zone);

#endif
