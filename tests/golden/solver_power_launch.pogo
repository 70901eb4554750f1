pogo-replay 2
recording rules=2 ticks=266 finish=0 carrots=0 facing=0 marks=tuned
identity name=yard map=78090539e649def1 tuning=a80707ec08131c9a inputs=5801bc5b4f5466f0 ode=bb85c73917633a6b
rules 2
# A charge from a stand crouches the spring, and its release reaches power_height within 5%.
level maps/yard.map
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
set grip 150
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
pose rider position 0:0,0,0 162:0,0,0 165:0,0,0.46 178:0,0,1.79 189:0,0,2.74 198:0,0,3.4 209:0,0,4.05 219:0,0,4.49 228:0,0,4.78
pose rider position 239:0,0,4.97 249:0,0,5 260:0,0,4.87 266:0,0,4.73
pose rider meter 0:0 60:0 156:1 157:0
pose rider spring 0:0 78:0.07 157:0.39 160:0.16 162:-0.1 165:0.02 266:0
pose rider standing 0:0 1:1 156:1 157:0
pose mover:0 offset 0:0,0,0 266:4.43,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2
check all 0 IvV&YB?ANGOWB!;X*$EtgI;-&XeWtxRgqOGy-/Ad.!FBafm+tv%ODMTSp.mbigANXagM;iyEYzwOsnaP.blTtvHyxHGRziIsaEqDkAv/nDvaWiVg+pl%&oWG
check all 40 CaEK$ipALhsP/xuww*Ae@MxFdWnFCu-AYvjAAqxQM;n$T*sBdGdmoAIV$tCo&rN/rYwSVmNhRrvLAHZIUDU;gkApTEWL&BAczebMYwg?mGo.P$LNe!CRYYB.
check all 80 qckZCgSQfUVxGhCqwniAROALVryeLVYIQZw?zJ.*;F-mXFGsJz.jNpX;nNwaY;F/BpRBN.FRvLkOt&ekaYsFpye&G?m@geU?@awQ.Rr/ROStuTY@Ztd@l%rX
check all 120 O?QlpPogiji;DuDoQnNv$KGow&mvYQRlcfnCXBey@.Gw?RA+ZKl-cM&YANXsonLeBbKOaabWQLQ.GPYkrX+Z$UBeJR+XEoddTaQBHdtA@Zugxx;oFmDVcdBP
check all 160 @-LShh+xIWuOr&IWB-*.CnVp%eqsbUvTACSQQgeRmhc!lz/K@v;WUjCFnA-%zbT!T;c+hsKt@?!%U*SCpTX$zP;xNTrKUZsJBfT;hxlJp.da&+Zp.!pD*vz$
check all 200 +Ul$CAa+YB!WpHl-+CvXRUN;p@;oo-m$jWlAgfYOEVx-koVjLdRc+kNdRiUdqtnrrZWtn/N-qI@N%TiBFQg*m$;r@/ITKyZHXY/bSwsrQVbiBC-mnHkZnPrn
check all 240 FjI+ZoClZzKZPVyZp/@TanR?-hOB.@rn@jc%-DeaVZuZLzcrDNv?tgvNls&C?PBjR..-nI*pbhHqCu&ct
check input 0 qbM58Ip94M
check rider 0 dx/Ifkise-%wg?HIdCpPDpJ-xnMHhS&ltjEKwtYpx?MQdOSTO*Ya$URaVXDPCQfwDZ;WrfLzU!F!L+*EDgHtDWjLjy*JiVB*UKHmiO$Z1hKNHeZPaNdkg$Lt
check rider 120 QpHjriuDq.?gz%*sFcr.hRd$i+mnROzwDLPkpJ@iwasBROsj;wpCJO;RmnhMXd;Drhyoz-&CdLW$aZAF+;IBo-Q!%vbZygN!-*sQyaqsv&my?&DX1DvIQZ1q
check rider 240 QDo/ynJaQRtGwvc$iE;ouKHmYZn
check timing 0 bKDxgRDaSYHNr@dwzO!-bXn$BE-bMGPS;iYBglr%qPeye-ZcxnxW!bcEncAzI%arwqJSpHdlhAsPY!1OFY!yv$iOu+D/s/K$1riLP1DC&ZarMSyJVBYbB!AL
check timing 120 eby?.o$ot!G/z&F;wx./iWzAp!Mw+fD-MSTG%R
check grabber 0 A
check race 0 CF
check mover:0 0 FK
check mover:1 0 FK238GH
end e6e7f3eb49edf7b2
