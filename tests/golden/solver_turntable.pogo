pogo-replay 2
recording rules=2 ticks=240 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=16ac238658ee596f inputs=750cff13de99b1da ode=bb85c73917633a6b
rules 2
# In 2 s the table takes a planted rider a quarter of the way round. Its rim goes at 3.14 m/s, so
# the foot first skids v * v / (2 * 0.8 * 20) = 0.31 m.
level maps/fair.map
mode solver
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

teleport 4,140,0.5
240 plant
expect table.angle == 90 +- 0.01
expect player.x == 0.31 +- 0.05
expect player.y == 144 +- 0.1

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
pose rider position 0:0,0,0 1:4,140,0.5 13:4,140.08,0.5 24:3.99,140.31,0.5 53:3.86,141.06,0.5 85:3.56,141.84,0.5 118:3.08,142.56,0.5
pose rider position 153:2.42,143.19,0.5 185:1.7,143.62,0.5 214:0.99,143.88,0.5 240:0.32,143.99,0.5
pose rider spring 0:0 240:0.03
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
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
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 240:0.7071,0,0,0.7071
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 240:90
check all 0 +rp!b/iKT/ZW/W;SWYGhZ$IHT%YGMmyPN@?uMyFL/TcFLh@;QQANq+.giMqxet%NzdU*/mNzk?ZADKk+Je/nLuZImzkC/$ufzuw&+gIuQyAovYDqgV/$qY;@
check all 40 -Q.d;VmjH-.b.E?o*AG%yiTjmeU.QJjkXXCfNzsLbXJDhNzJ-u@;BpnpsPUNP!kikJI;QvoSdbcXS%!Q-PXH*eyQ-iVKJkbuH@b%-e*Xd-VnWhcHYhhJ@*MF
check all 80 !StSZSxs/;%niaj/CFe@WiprGsLi.ChnFDyO%VMVGihFyLUFq!&U$LgjF&OVxUEa&.hOh$W?//;hhTrW!l/mMQJtVAxN?ivp%E*!AU?iD?r*bIitZWIfSPdX
check all 120 lxiDCoBMJWIGjaSSwo$/LKUEVFiwdCUq%JTpf!GoIjIFyoE-gOalw;T&Cgsb+$%*LXA!+fQLUVhHDkSOxPtMg.&wv@gkFNUrgKj$.TobPy!PGrhtQ@j**w%d
check all 160 p-sDuww@!DKbFhkngUkM!$iSZbyEMKICGTt-CUvaoO@m&duQXatlQJXnXEDv.WP.!ws-Oo-EABiTYkq/wHYM*tz*ZTtvjnZsWjrkont+pWEgpaD/Qc-TAOgO
check all 200 XxnKj@aEZgQWi$gCUt;vVcoU%!M/rcGOnEA;cXdf@dC$?NFEAvYuu%@UONktqho*.wyPvhRGGtmG+Z+zgp%IdC.atTc;gqE!%CPoLNO*FfPNqEpMOnqTtsgY
check all 240 atI
check input 0 qbM
check rider 0 dCZibA%sCUI/E-Pfla&wh?Yyrz+-paz+NjbIMK%g@YFd.yaTpCTKXAlJmVlKmySmRL&GtuTz$W@buJ;ZbVlXMgUsAjB1RGpmiYuzNL&ebjpg-mUFdjq!FvOY
check rider 120 WzfhmywFHnrLyfseX1&KNb/RxSvkvIczdT.iv?yPk$!AQUARfzEqy1+mWdl+vsxZjZMfeOP@+o?g$;JPH?eQdYmZ-@sPHqOY!URWTfXQu%!PIYxThDeoz;I@
check rider 240 x
check timing 0 bKzu&JSKTb-X$YkVip1v+?QIOUR-My%T$F*;SCmDuRWuDqWJAvx;DArh+jseuCrYu*gfQr/%&q%aeF;cZRM*c@i?NxRBb%;lUP$GpAxCNX.pfqF;e1QWfKq?
check timing 120 iKYVhzYvbHkf$?-BekKtQKm1Ff-aA%YOX$xqEpLRL!cOf.Wi*v+kXi1K@jGlwUHDV;p$JEPexeirKp/iolGfyLga$zsrkBdWUQwmO/jbEJybTJydXtsI/1H%
check timing 240 -
check grabber 0 A
check race 0 C
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e
check prop:1 0 @k$*v+Bm?O@
check prop:2 0 Wl!zh+IYfj.
check prop:3 0 HRgv?eildAp
check prop:4 0 y$gLKV@;y%I
check prop:5 0 Gp/Ue*uR*CG
end cad10f339ceeb290
