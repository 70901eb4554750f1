pogo-replay 2
recording rules=2 ticks=271 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=1b33dbbd1ffb509e inputs=a300b4a6d3031933 ode=bb85c73917633a6b
rules 2
# The key is caught in flight, and stands on the middle of the pedestal.
level maps/fair.map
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
set grip 250
set upright_torque 30000

teleport 0,20,0
60 plant
1 grab plant pitch=-30
90 plant pitch=0
120 plant throw pitch=20
expect gift.pinned == 1
expect gift.x > 7.99
expect gift.x < 8.01
expect gift.z > 1.19
expect gift.z < 1.21

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 mover_started mover:3
event 1 plant
event 61 grab prop:1
event 152 throw prop:1
event 198 trigger_on trigger:0
pose rider position 0:0,0,0 1:0,20,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose trigger:0 on 0:0 197:0 198:1
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2 60:1.5,20,0.2 64:1.49,20,0.29 68:1.49,20,0.52 74:1.5,20,1.01 78:1.5,20,1.21 84:1.5,20,1.34
pose prop:1 position 101:1.5,20,1.4 151:1.5,20,1.4 161:2.75,20,1.78 171:4.01,20,2.02 180:5.13,20,2.12 191:6.51,20,2.09 197:7.26,20,2
pose prop:1 position 198:8,20,1.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:1 held 0:0 60:0 61:1 151:1 152:0
pose prop:1 pinned 0:0 197:0 198:1
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 271:0.6319,0,0,0.7751
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 271:101.6
check all 0 @usDKQxWfkqSwvWO%CSkO&xwA*P.g/hMZoduA$Xrfoujl;pD;w$obERoH%O!CqR/SUozF+jdXZOj?zO@YHJGvSHHR%VGLjs.?&xd.SL@vpH@XGYjn?cIBZ&C
check all 40 unZ!MVE&Yktg?eJwMAdHY@LvdF+kHDqitltC$VfkicDcuW-pnv.UgyG-RKHnzbs!csuBVGYOCgNW/Yrco/?leoeROtvsU@x*DTUfL+;W;s$jNvcEvZYRGOYy
check all 80 iySAFUlQNa&zhzfuWZ*WHdYPp+MEgL.WPQjIGg;P%WW/OWt;.xCYGE&;wg/f-koyQDCFd?vMK;mH/Xh/pp$-e$!nM$lSB/ilPSTxEBuNGQ@NJoJjG$+VoFZs
check all 120 lvqbrnpNHKbcHhe!?.bWgetAZOEsOJ--I!+kkI@PAd&UOwIaVIbOQ+/eNfze$%TJlNPCIXin*C$awgV/@D+UtjkhiA-iVGE?FQ;ZfQKtIp$e&jkWi*.cpMRw
check all 160 .XSN*F-w$usvpL?&nB?Skr/GLwGGPSO.!bgt-gnypmq!m*W-??**SBgK/L!g$OfCY%DnbjEC$QPYEMHjVxs!Kwx*uYo/aeJojmnnIsWDQFpEestvARDY!xqU
check all 200 $HkOW;edY%wfSmOiih%@bAbPIgNGThFxhfc*KWI%G%OO@zHF*H@N/w!iPRfv!&Bn*YAfnb;TVRUJpm;rWuCkGPhHyhTJ$x!IEGESb&ydmk%&/NkBnMQRM%aT
check all 240 uQAOLD;@$URTo%wUFKJb/StyMWyIrJq-RLEhiahcf-l.oW&azjC%AsqUEo+Ji+NhgZyGtnmh%rh$TF/*vkGKAgwFCFeeOLj/
check input 0 qbM58;M89*A
check rider 0 mU
check timing 0 bZ
check grabber 0 A60Ql89A
check race 0 Ca
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r197;
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e
check prop:1 0 @k$*v+Bm?O@50H&BcYA;yNKxo@hYdhZIOxQdLqOBCmKrUdK.NuNS-HDpqzI$1NUZ!aZ&1@&UPv1aype$QMIJqCf&chTDBdr+nLZ!YdGrTrMyCpVFq/j1wxUi
check prop:1 168 u!WiIlmYb$mvV@jJcu@C1DxFXbgycs/
check prop:2 0 Wl!zh+IYfj.
check prop:3 0 HRgv?eildAp
check prop:4 0 y$gLKV@;y%I
check prop:5 0 Gp/Ue*uR*CG
end 7648b8ce71ceb2f1
