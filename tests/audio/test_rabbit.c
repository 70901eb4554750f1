// When the rabbit speaks, and how seldom.
#include "audio/listening.h"

static int words_in(const listening *l, cue_id first, cue_id last) {
    int count = 0;
    for (cue_id id = first; id <= last; id++) {
        count += l->counts[id];
    }
    return count;
}

TEST(it_hops_in_silence_says_hup_for_a_power_bounce_and_oof_for_a_penalty) {
    listening l;
    listen_to(&l, FLOOR("grass"));
    play(&l, 1200, 0, 0);
    assert_int_equal(words_in(&l, CUE_hup_1, CUE_cheer_2), 0);
    assert_int_equal(l.frame.streak, 0);
    play(&l, 240, POGO_PLANT | POGO_CHARGE, 0);
    play(&l, 1, 0, 0);
    assert_int_equal(words_in(&l, CUE_hup_1, CUE_hup_3), 1);
    assert_int_equal(l.frame.streak, 1);
    play(&l, 60, POGO_CHARGE, 0);
    play_until(&l, CUE_bounce_penalty, 0);
    assert_int_equal(words_in(&l, CUE_oof_1, CUE_oof_2), 1);
    assert_int_equal(l.frame.streak, 0);
    stop_listening(&l);
}

TEST(each_occasion_has_its_word_and_a_fall_or_a_finish_cuts_in) {
    const struct {
        bus_event event;
        cue_id first;
        bool cuts_in;
    } cases[] = {
        {{.type = EVENT_stomp}, CUE_effort_1, false},
        {{.type = EVENT_throw}, CUE_effort_1, false},
        {{EVENT_bounce, .as.bounce = {.outcome = OUTCOME_POWER, .combo = 3}}, CUE_whee_1, false},
        {{EVENT_bounce, .as.bounce = {.velocity = {0, 0, 20}}}, CUE_whee_1, false},
        {{.type = EVENT_killbox}, CUE_wail_1, true},
        {{.type = EVENT_finish}, CUE_cheer_1, true},
    };
    const bus_event penalty = {EVENT_bounce, .as.bounce = {.outcome = OUTCOME_PENALTY}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rabbit_voice rabbit = {0};
        assert_true(rabbit_voice_answer(&rabbit, &penalty, 10).gain > 0);
        assert_int_equal(rabbit_voice_answer(&rabbit, &cases[i].event, 10.5).gain > 0,
                         cases[i].cuts_in);
        sound_cue said = rabbit_voice_answer(&rabbit, &cases[i].event, 1); // after winding back
        assert_true(said.gain > 0);
        assert_between(said.id, cases[i].first, cases[i].first + 1);
    }
}

TEST(in_ten_minutes_of_power_bounces_it_tires_and_never_repeats_a_take) {
    const bus_event power = {EVENT_bounce, .as.bounce = {.outcome = OUTCOME_POWER, .charge = 1}};
    rabbit_voice rabbit = {0};
    int count = 0;
    cue_id last = CUE_COUNT;
    for (int bounce = 0; bounce < 430; bounce++) {
        sound_cue said = rabbit_voice_answer(&rabbit, &power, 1.4 * bounce);
        if (said.gain > 0) {
            assert_true(said.id != last);
            last = said.id;
            count++;
        }
    }
    assert_between(count, 30, 60); // three to six a minute
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_hops_in_silence_says_hup_for_a_power_bounce_and_oof_for_a_penalty),
        cmocka_unit_test(each_occasion_has_its_word_and_a_fall_or_a_finish_cuts_in),
        cmocka_unit_test(in_ten_minutes_of_power_bounces_it_tires_and_never_repeats_a_take),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
