#include "game/video.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <glad/gl.h>

#include "game/display.h"
#include "game/game.h"
#include "game/matroska.h"
#include "game/playback.h"
#include "game/preferences.h"
#include "render/target.h"

enum {
    USUAL_FRAME_RATE = 60,
    LINGER = POGO_TICKS_PER_SECOND, // after the last tick, for the finish to be seen and heard
    PROGRESS_SECONDS = 5,
};

typedef struct {
    matroska_stream stream;
    uint8_t *pixels;
    float *samples;
} video_job;

static int count_frames(const game_state *game, int rate) {
    const game_options *options = &game->options;
    int end =
        options->to_tick ? options->to_tick : player_last_tick(game->playback.player) + LINGER;
    return (int)ceil((double)(end - options->at_tick) * rate / POGO_TICKS_PER_SECOND);
}

// The ticks before the first frame are played, so that the camera and the rabbit have settled.
static void skip_to_start(game_state *game) {
    for (int tick = 0; tick < game->options.at_tick; tick++) {
        playback_step(game);
    }
    soundscape_frame(&game->presenter.sound, V3_ZERO, V3_UP); // their sounds are not wanted
    game->presenter.clock.blend = 1;
    game->screen_time = 10; // past any fading in
}

static bool add_frame(video_job *job, game_state *game, int frame, pogo_error *error) {
    const matroska_stream *stream = &job->stream;
    double seconds = frame > 0 ? 1.0 / stream->frame_rate : 0;
    game_update(game, seconds);
    int before = player_tick(game->playback.player);
    game->presenter.moving = frame == 0 || playback_play(game, seconds, 1) ||
                             player_tick(game->playback.player) != before;
    if (!display_draw(game, error)) {
        return false;
    }
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, stream->width, stream->height, GL_RGB, GL_UNSIGNED_BYTE, job->pixels);
    display_sound(game);
    int sample_count = (int)((frame + 1LL) * stream->sample_rate / stream->frame_rate -
                             (long long)frame * stream->sample_rate / stream->frame_rate);
    audio_render(game->audio, job->samples, sample_count);
    matroska_add_frame(stream, frame, job->pixels, job->samples, sample_count);
    return true;
}

static bool add_frames(video_job *job, game_state *game, pogo_error *error) {
    const matroska_stream *stream = &job->stream;
    matroska_begin(stream);
    for (int frame = 0; frame < stream->frame_count; frame++) {
        if (os_quit_requested()) {
            return error_set(error, "the video was stopped after %d of its %d frames", frame,
                             stream->frame_count);
        }
        if (!add_frame(job, game, frame, error)) {
            return false;
        }
        if (fflush(stream->file) != 0 || ferror(stream->file)) {
            return error_at(error, game->options.video, 0, "cannot write: %s", strerror(errno));
        }
        if (stream->file != stdout && (frame + 1) % (PROGRESS_SECONDS * stream->frame_rate) == 0) {
            fprintf(stderr, "%d of %d frames\n", frame + 1, stream->frame_count);
        }
    }
    return true;
}

static bool open_and_fill(video_job *job, game_state *game, pogo_error *error) {
    const char *path = game->options.video;
    FILE *file = job->stream.file = strcmp(path, "-") == 0 ? stdout : os_open_stream(path, error);
    bool written = file && add_frames(job, game, error);
    if (file && file != stdout && fclose(file) != 0 && written) {
        return error_at(error, path, 0, "cannot write: %s", strerror(errno));
    }
    return written;
}

bool write_video(game_state *game, window_options size, pogo_error *error) {
    int rate = game->options.fps ? game->options.fps : USUAL_FRAME_RATE;
    game->audio = audio_open_loopback(error);
    render_target target;
    if (!game->audio || !render_target_create(&target, size.width, size.height, 0, error)) {
        return false;
    }
    preferences_apply(game);
    game_resize(game, size.width, size.height);
    skip_to_start(game);
    video_job job = {.stream = {NULL, size.width, size.height, rate, AUDIO_LOOPBACK_RATE,
                                count_frames(game, rate)},
                     .pixels = malloc((size_t)size.width * size.height * 3),
                     .samples = calloc((size_t)AUDIO_LOOPBACK_RATE / rate + 1, 2 * sizeof(float))};
    bool written = job.pixels && job.samples ? open_and_fill(&job, game, error)
                                             : error_set(error, "out of memory");
    free(job.pixels);
    free(job.samples);
    render_target_free(&target);
    return written;
}
