pogo-replay 2
recording rules=2 ticks=266 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=28e0beca8c7ea3ef inputs=5801bc5b4f5466f0 ode=bb85c73917633a6b
rules 2
# A release from a stand reaches power_height within 5%.
level maps/yard.map
mode hover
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

60 plant
96 charge plant
expect player.planted
110 plant
expect events.bounce.power == 1
expect player.apex == 5 +- 0.25
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 plant
event 157 bounce power meter=1
event 240 mover_arrived mover:1
pose rider position 0:0,0,0 161:0,0,0 162:0,0,0.01 172:0,0,1.12 182:0,0,2.09 193:0,0,3 203:0,0,3.67 213:0,0,4.21 223:0,0,4.61
pose rider position 233:0,0,4.87 244:0,0,5 254:0,0,4.97 265:0,0,4.77 266:0,0,4.74
pose rider meter 0:0 60:0 156:1 157:0
pose rider spring 0:0 78:0.07 157:0.39 160:0.21 162:0
pose rider standing 0:0 1:1 156:1 157:0
pose mover:0 offset 0:0,0,0 266:4.43,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2
check all 0 ardzqwtilLj&sM&VpRi;OBIi?wKDILgqvoJJhhY&pgVbPCvlNLCf*xsp@d*Bmz$htCNnbe@mTI-GPpW!AYesJdQVyUJHlr/ojBkpjD.?nLRFtNmIokFr/%LU
check all 40 mZ&d*gDkwQ!pKiAfOJUpqWP*QzobJYK%b$Zniw/eAJJSfMdg&nN+h%@lZHPMHGU-encOdWpHxNccz/AmeFpZS?dFuTAMW+yRuZ;*sYqBOAOkHyp+tjpFK;xt
check all 80 VVBxEo!sUj+s&RGx/vgGkRl@lzt@TR!CQpn!ay$AqH;kogEIgbfpzaTkCt@?IuD/b+IIhqgWuoWdrhxU*MXwwxFHgXxkPy!Qvql.ScbF-jcYPX@doRsmi;b;
check all 120 KwJIWc$%XC@o.pJldKo?gPn-JsFS$YL*E$RRJ@fHycouPaHzptRy+tuzgtb+X*&Xes!;-bvuHkck@wXMkbYIAm.f-aqlkuY!@;KjUKBcjwqDY.oAQd%UV;vO
check all 160 CtT%g+OKGR%/w/$ZtQyJD-Jv!GeM%.nUOCNQwE&nCFzPOxUc-vIhLosKhnKD/@OQC-*BMVwRHW%d*oR.bMhj/yHRU%cWYMD?uyKftKP+aHnYMpyLBiBfdG//
check all 200 wbwELRmrQoG-gOmgCVjay$.NbgqcRfyRQb&LWqpuCN*HbrsxKkCaZ*Rxc&ARtH&$Pt%H*PY!XOjLe&tvIpPYMD$oZ%BoO*VEe!LYUSskwwEkUDkJEOQ;cCrG
check all 240 miqEDbVpW!gMUAtK%JC.h-wwEtVYXdd$-vAdVzh+ytLBMTcxDLYEQ!f?&qCPmQ/+EpP?IvsntI;ruqe*F
check input 0 qbM58Ip94M
check rider 0 ;Z;k.tGv;iEN@EaH*Kb.Hy&Fs%Gc/QiYdGr?l/h1fLiKsjFmOGkiSeWEfU1GYvRSyzBCFr+WtnyIBVOKjhDu!CsQsA?!Z*rpTYA*YgJfw@xKrAQN@*Ozvxot
check rider 120 &XKXTk.XebX&rJ@HbwHous-Ud@F;tzVK%DaKicD*%K;zaLibOIEIWa&knGOAsKHmiYg/!tWrKbN+MIpXyt/Ic!MPUQ+ogrCsCswsxKzKlFSBXIfT?!a$l/sG
check rider 240 W;kFslcGgjOsXe+-zufJ&aC!hI.
check timing 0 bA59tG%zRDBNCJ-vAgihrWENfOwSC.XFODeGhNB+MSpF!CXbwew?gi1rA$CpWq$QJxN@;aZxiLapuzIkzhTy+O-;EK.FIoryOuThc
check grabber 0 A
check race 0 CZ
check mover:0 0 FK
check mover:1 0 FK238GH
end 170359b17222d2fd
