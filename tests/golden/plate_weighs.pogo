pogo-replay 2
recording rules=2 ticks=282 finish=0 carrots=0 facing=0 marks=tuned
identity name=vault map=679d78c18dc3ccbc tuning=1207ba13c0aafdb4 inputs=9ea13270ba0eb4ea ode=bb85c73917633a6b
rules 2
# A plate that needs 70 kg ignores the 60 kg rider, and takes an 80 kg weight without pinning it.
level maps/vault.map
mode custom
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

teleport 10,1.5,0
20 plant
expect heavy_plate.on == false
teleport 10,0,0
10 plant pitch=-30
1 grab plant
30 plant
60 plant yaw=90
1 grab plant
160 plant
expect heavy_plate.on
expect weight.pinned == false
expect hatch.offset.z == 3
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
event 21 plant
event 31 grab prop:3
event 122 release prop:3
event 136 trigger_on trigger:1
event 137 mover_started mover:2
event 256 mover_arrived mover:2
pose rider position 0:0,0,0 1:10,1.5,0 20:10,1.5,0 21:10,0,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0 136:0,0,0 256:0,0,3
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose trigger:1 on 0:0 135:0 136:1
pose prop:0 position 0:2,0,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25 30:12,0,0.25 34:11.9,0,0.34 41:11.5,0,0.55 47:11.37,0,0.62 59:11.31,0,0.65 63:11.27,0.03,0.65
pose prop:3 position 66:11.14,0.16,0.65 70:10.84,0.46,0.65 76:10.42,0.87,0.65 81:10.19,1.11,0.65 87:10.06,1.24,0.65 105:10,1.3,0.65
pose prop:3 position 123:10,1.3,0.65 134:10,1.3,0.53 145:10,1.3,0.24 282:10,1.3,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0 61:1,0,0,0 63:0.997,0,0,0.081 68:0.937,0,0,0.348 75:0.838,0,0,0.546 87:0.748,0,0,0.664 131:0.707,0,0,0.707
pose prop:3 turn 282:0.705,0,0,0.709
pose prop:4 turn 0:1,0,0,0
pose prop:3 held 0:0 30:0 31:1 121:1 122:0
check all 0 LKjXkVQGiMzodL?OVjUPdWjFBU;jI$cJdBGO@b!itDVLD/-NLJvUl&jpsXHOwwbArCJcXpHA@rrz/pk@KWWYwF@;HbTiucF&xQmYvShau.nrCtezXZFeW!lP
check all 40 C;SneCseHNn@*G/SKB%;b$.EObC!ydHps-kAc.*lKXwuD.kDlr+McHczg+talbVLpTc&ZDMpDX.DG+-ft$Q!mJFVV.;ZZVEGQQV.lMHK!bOhnFnJPFTOSN%y
check all 80 sCsRUD@PGKwBoYdVEw*/LQ.fUoqdiskXqD?S*.RY.tezt-!IdU+JUq!I%WfvktyUrhIKjtjOKeThaYwrfHBoojcjJ/Se%VOsr@QoOdRT+T;TFB/i@KBYLIrI
check all 120 EpxeiWaOQHY+pTrBNDC-lmVSf$@pmUSVWneewFE&e;yTcBbUc*zyT;doVI@Q$BkmVZ*&POXhxaW$TYvCD%F/qXK!T*RzXJIbadpJezEFbyhuj;Oe!SVpM.jQ
check all 160 AG$yycISKWyizvnuQJhaDMe/x%b*sC?B+%jfuxdrT;LbLCOudb&JSziMh-h?!;PtYecZQsoztSePmlk!E-iuoiJNwMZdDJdV&n.;*BBnMvXPhLhYUwwRpkGD
check all 200 p!YWMYmYhaOlotWih@PWl$YS$HP+?C;%ZCcHGn%ZWZ*@CqFYs!zM@paH%u-fACDBSyEB&xLSezVCo?-dKTHB+I-yfTIjTknKdcZvrQP@BT;ggbrfIbwTlsb&
check all 240 zmanixJSPb?rA.%u.Qx?UpPvQVn@vHWYG.$&VDlNo&OhctcacklwUf!!+xzcwvih*vofr?M?lz%YC$@Kn.EuptpMG@co%s$a+DRwFE*Yd;-NvbjswHG@JZms
check all 280 FFfccvLhj
check input 0 qbM18*9;*29X59+X
check rider 0 mS19J
check timing 0 bC19@
check grabber 0 A30v30u59A
check race 0 Cd19X
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F136K118GH
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f135b
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .eAsKVvZpJiNzB*
check prop:1 0 KXJULQMopNq
check prop:2 0 nBuGYIDASJq1EI?+
check prop:3 0 OEB/!&Zu$xR20wZg&y+GopsvmOZBsU-RcYIXEf@dKp$@FAM+HT.c&qw/VtU1GsZO-A1OHcbrJp?x*1D/QuejpOC%ZqbnH?XdL*UqzWeXpd.ytGL.JgKnz!ef
check prop:3 138 ARTd?IfuBS1pvAa1/.%erdwSCYgM
check prop:4 0 +CbZhZVK$Kn
end e8ebb6577ebe763a
