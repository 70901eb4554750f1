// Plays cues and music through OpenAL Soft. Every call accepts NULL for the player and then does
// nothing, which is how the game runs muted. A process has one player at a time.
// A sound whose file is missing or damaged is muted, and named on standard error.
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include "core/error.h"
#include "view/sound/cues.h"

typedef struct audio_player audio_player;

// Returns NULL, with the reason, when there is no sound device or OpenAL lacks an extension.
audio_player *audio_open(pogo_error *error);
void audio_close(audio_player *audio);

// Each from 0 to 1.
void audio_set_volumes(audio_player *audio, double master, double effects, double music);

// The same for the ambience and the rabbit's voice, which are also under the effects' volume.
void audio_set_shares(audio_player *audio, double ambience, double rabbit);

// Fades from the tune that is playing to this one. Asking for the same one again changes nothing.
void audio_set_music(audio_player *audio, music_id music);

// Plays a cue that comes from no simulation: CUE_menu_move, CUE_record and so on.
void audio_play(audio_player *audio, cue_id cue);

// Call it once a frame on every screen. With no frame, the loops and the ambience fade out.
// If the device has been unplugged, it moves to whichever is then the default.
void audio_update(audio_player *audio, const sound_frame *frame);

// For tests: a player with no device, whose mix is drawn with audio_render.
enum { AUDIO_LOOPBACK_RATE = 44100 };
audio_player *audio_open_loopback(pogo_error *error);

// Fills `samples` with `frames` pairs of left and right. Full scale is 1.
void audio_render(audio_player *audio, float *samples, int frames);

#endif
