pogo-replay 2
recording rules=2 ticks=200 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=2033c5e847fac9b4 inputs=262fc549be73d1c9 ode=bb85c73917633a6b
rules 2
# A hop has the same height in any gravity, and a launch speed of sqrt(2 g h).
level maps/yard.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 5 keep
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

200
expect bounce.vz == 2.828 +- 0.001
expect player.highest == 0.8 +- 0.005
expect events.bounce == 2 # each takes 136 ticks
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 137 bounce default
pose rider position 0:0,0,0 25:0,0,0.47 48:0,0,0.73 69:0,0,0.8 89:0,0,0.73 110:0,0,0.51 131:0,0,0.13 137:0,0,0 156:0,0,0.39
pose rider position 179:0,0,0.69 200:0,0,0.8
pose mover:0 offset 0:0,0,0 200:3.33,0,0
pose mover:1 offset 0:0,0,0 200:0,0,1.67
check all 0 !AYB-pKZBvnjwXKN!pHNxClK@/vUJ*+ReDjzX$DQwG-OsOSt*;jzsW-LxXvuNK*ErolHBuG+Q-AcW$Ic%NOUvWKqzD;byUmy&$u;$g*WQtroduq;edhcS+M@
check all 40 WDfn+%RhAmZGhCF*NV@b.LS/-G-XkuDAtlvqFyuHLr.yHR%N?!nIPTXAH!cG/lhhOg%iggVCQ+ScvgPrkbCCsAUoxNfk!&jc$JgY$zNiQN!BvZOLZ%jX%fr+
check all 80 &YqYcIuhx-HlXG-%BhGPUMbKe&LrjjUpD/BGCCVq.pIpDPrlnh&NWetr!BcbLwKpjPcg%+xw.JEedv?yuhei&TwaEvfro.oxGlS@+lYVVTxUQ+-@yeAB$VUN
check all 120 @;EYSWMpQScvHM-VLtr/GAF;NuQ$iw.&UblhTT-hrSjHD$oBLgEp!iNYU*Xqzws;siYJlpQm-szdtN.%lV?M$PUnNVS&EJ%z+&/WsqOUkq&DG?d;mrzvaJRj
check all 160 BvRWixQHo*TpaiSC@NoijwO$z.rd!OHnQchX+T.ySmE&j;G/LcWSWrhyqyBUGkgAXieRQOI?GG*$XqM?whY/th/KPYHSbBmO$/Z!Lze+ZN?X?nlAoDw.zBSS
check all 200 cnk
check input 0 q
check rider 0 mb$1DlNLM/DQvwFQ!Q.!-lhvtmVGmE/QupgnWHsAgweGHlHeAc-spk$V?$1*ljE&sWOZxyKSjSxL?KAUu1XKriQALNT$g*I-VYGxgz*PfANm@kxsJEi/$IGI
check rider 120 WPEJc*yg@PxntDsQkXR;XsMtl1WFc+sHpRm$w*@;GFp*ULvrf;EUXG$kYf1gYqvhexbfI+V*VnDcQRnuH
check timing 0 b@G*rND@fvA%OF123I@YFy.aN.Zobk
check grabber 0 A
check race 0 Cx135/
check mover:0 0 FK
check mover:1 0 FK
end ed0d1e7ffd10e7e1
