pogo-replay 2
recording rules=2 ticks=163 finish=0 carrots=0 facing=0
identity name=vault map=679d78c18dc3ccbc tuning=ac8ec022cf2013c9 inputs=7564e59a5d67903b ode=bb85c73917633a6b
rules 2
# The respawn button brings a key home from wherever it was left.
level maps/vault.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

10 plant pitch=-30
1 grab plant
60 plant yaw=315
1 grab plant
60 plant
expect key.y < -0.5
1 plant respawn
30 plant
expect events.prop_returned == 1
expect key.x == 2 +- 0.01
expect key.y == 0 +- 0.01
expect always_true

entity mover:0 door
entity mover:1 gate
entity mover:2 hatch
entity mover:3 shutter
entity mover:4 lift
entity trigger:0 pedestal
entity trigger:1 heavy_plate
entity trigger:2 light_plate
entity trigger:3 riding_pedestal
entity prop:0 key
entity prop:1 decoy
entity prop:2 hidden
entity prop:3 weight
entity prop:4 idol
event 1 plant
event 11 grab prop:0
event 72 release prop:0
event 133 respawn
event 133 prop_returned prop:0
event 133 plant
pose rider position 0:0,0,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:2,0,0.25 11:1.99,0,0.26 14:1.9,-0.06,0.33 19:1.56,-0.35,0.46 24:1.25,-0.63,0.55 29:1.05,-0.8,0.61
pose prop:0 position 38:0.94,-0.9,0.64 75:0.92,-0.92,0.64 86:0.92,-0.92,0.49 95:0.92,-0.92,0.24 132:0.92,-0.92,0.25 133:2,0,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0 11:1,0,0,0 19:0.977,0,0,-0.214 31:0.942,0,0,-0.336 71:0.924,0,0,-0.382 132:0.923,0,0,-0.384
pose prop:0 turn 133:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:0 held 0:0 10:0 11:1 71:1 72:0
check all 0 LKjjwEE@CzWUwrBLxjVHgzhfCO&&-C/w?pvMx/V?+.wQgnzZwtzTI!fShlrA!mv?Qti%HfKFJLyqCOKfrJdk/MiDpRXFVJ@AQ@kJerKll?bHYXdvOCSn!.v$
check all 40 ja/CfJQdmD$F!igcTG;&NGF-ExfS?xI!oE./*priABna+KzbD$tOmmXBY.UyMejKcpdCLtU%NjZLIdj%vUKAna;FlMksLRdcGL/lsWgVZUTm;yHoaUFKklLo
check all 80 ZiwJbBw&RZZ!;sT&Rhe/&bUzIs%&@ObFtIMaCpDIibwVmVSUxm.Cx!UjpgTSN%fHJdONITf*iqDZyC%zLm?p!$DAq%NW-u;F$W.eICrB/jzJQmT.H?nYvv?K
check all 120 pzk&$JKE@&zWQR.*umGLeM@/ytoyWo/ioW?Xz&OmFBfmte*byBiNM;g.miSMwHRIOYanlZHKywzHdXX$W-iJW-K&ilzz?Kv?fpRiIkltjkK+Luc.c!Lg+gkE
check all 160 !ntQ;t;GSdVy
check input 0 qG*8;x59ux59qx
check rider 0 mn
check timing 0 bE131Q
check grabber 0 A10WN59A
check race 0 Cx131J
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .d$k?zuTf$%UdKr.uxXke+zwX+HIC/y@cU;vpXTkebotDNaQyMpb+R1LXCyo@NMX&?GNJrcp/t/jIZOrlBjL/oyUb!*pMOEDydI.l;jCnasdQhIYVY1!17pu
check prop:0 135 Ehz+?bkL
check prop:1 0 KtJ1rn/Dg@S
check prop:2 0 nC.Q$T-zQKc
check prop:3 0 OGFAbyHj@A
check prop:4 0 +%JQlUK*+Gm
end 2175ac385c1b2a78
