pogo-replay 2
recording rules=2 ticks=262 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=1b33dbbd1ffb509e inputs=9748514e9f382438 ode=bb85c73917633a6b
rules 2
# The lid bears hops, and a stomp goes through it.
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

teleport 10,80,6
240
expect lid.broken == 0
1 stomp
21
expect lid.broken == 1
expect player.z > -0.01
expect player.z < 0.01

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
event 66 bounce default
event 134 bounce default
event 202 bounce default
event 241 stomp
event 245 break mover:2
event 262 slam
event 262 bounce default
pose rider position 0:0,0,0 1:10,80,6 11:10,80,5.92 21:10,80,5.69 30:10,80,5.38 40:10,80,4.89 50:10,80,4.26 60:10,80,3.5
pose rider position 66:10,80,3 75:10,80,3.37 86:10,80,3.67 97:10,80,3.8 108:10,80,3.76 119:10,80,3.55 129:10,80,3.22 134:10,80,3
pose rider position 143:10,80,3.37 154:10,80,3.67 165:10,80,3.8 176:10,80,3.76 187:10,80,3.55 197:10,80,3.22 202:10,80,3
pose rider position 211:10,80,3.37 222:10,80,3.67 233:10,80,3.8 240:10,80,3.79 244:10,80,3.06 245:10,80,3 261:10,80,0.07
pose rider position 262:10,80,0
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
pose rider stomping 0:0 240:0 241:1 261:1 262:0
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 262:0.6544,0,0,0.7561
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:2 absent 0:0 244:0 245:1
pose mover:3 angle 0:0 262:98.3
check all 0 @usVuROXZ/*C;lvQqotNxl+jITNy-eRzHXRSXP.%u!XHK&Wzvle.@gCXokCTrJku+DE@d.K*CIqzuiBJj!YHzt/DNXKhVl*HbMQSS;$%CwsRcY*qHxkhCaox
check all 40 @Y/da&%%$ZQVReC;yU-?dqZL-XA.RwQq+wij/FDR@CkHYJiTNt!MvRHVBZlTZrECzZeZL$ggOyzeQXyq@tNiDXfqzt+B-%QKlLbSm&vNDdQfZykyAwqsOeP.
check all 80 vJTO*!PsxQePdInwNXpfqqb!Draf*tz?zdYjvl-gj/Q&Z;*-z-?$NQnCwZkqKFG*OjN@;/tm@PcffQzxIbszlEoODbbg+LPFsmDGIheS;*HYkIAvo/wEDYUe
check all 120 otqEaPwUMe*X@+kdm!hR&Sm;oix&+MTMkBhv-MCPc$Y;GhpN+oYMsJrJ!ZS/x*SVil;C*kBR+xUskSJV$nA/pPis*vVebs/IwiwKoYm*kLzbyudKtEvNWSMX
check all 160 EZYsVmPjzITfmYc.QOh@fcEluQ*!Deum&TZHvErml-uZ!QTnVaVmOGepNuxHK%rLeui%dPKeSL!QpDVkMj*NV-Gy!pQTkX&OBusIvM&L/W%-wDCKUwZSl.pM
check all 200 *SooHHc/hn!dCXFaHUKaF-zCvnmsM%IEIG*/l.a?;HDQNeYPckBHu*pn;g/sllaAsDxvoNAHqAFrU.SKjCZFjxnpb/KyPG%j@&YYvo;QQAyjqaco&Hx$Lnoz
check all 240 !!oQu@l-n%/w/;SS;TlDzVXSdPgKZb?hKBFdkcqfmGZxE-DvFx?ukZnnFHCJEUePZ*kIJ
check input 0 q240-q
check rider 0 mwbsTC*$IvStc@v&T-XpOMJ&S+U.luQYXBLzCRFe;N/.XpwZ.schWdkKDSpkd$/bwS@zjL%UXfHoegF$C&erAkSnxdjZECVKbSQs.;vsIAeQtEQUBNGnjuGM
check rider 120 RmfZm-utGHOVBh@zjL%UXfHoegF$C&erAkSnxdjZECVKbSQs.;vsIAeQtEQUBNGnjuGMRmfZm-utGHOVBh@zjL%UXfHoegF$C&erAkSnxdjZECVKbSQs.;vs
check rider 240 I!aenNjsl&$xWbwfIlNn1EN
check timing 0 b65vIGeY.d$VMZ%j55c@BSHToSKPk.L55oThvX@TLglwZi47D
check grabber 0 A
check race 0 C261b
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F244l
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
end 4df997a9c72c81e3
